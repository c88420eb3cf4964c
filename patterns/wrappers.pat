# Programs that run the command in their arguments.
pattern wrappers {
  wrapper env | sudo | doas | time | timeout | nice | nohup | command | exec | stdbuf | xvfb-run
  wrapper npx | pnpx | bunx | npm exec | pnpm exec | pnpm dlx | yarn exec | yarn dlx
  wrapper uv run | uvx | poetry run | pipenv run | pipx run | pdm run | hatch run | conda run | python* -m
  wrapper bundle exec | composer exec
}

# Someone who runs `--help` wants to read it, so it is treated like a file.
pattern help {
  command  * --help
  category content
}
