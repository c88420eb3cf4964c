pattern pip {
  label    "pip"
  command  pip* install | pip* uninstall | pip* download | pip* wheel
  unless   --report | --dry-run
  detect   "Requirement already satisfied: {...}" | "Installing collected packages: {...}"
         | "ERROR: No matching distribution found for {...}" | "{:indent}error: subprocess-exited-with-error"
  category status

  tally "Successfully installed {installed}" | "Would install {planned}" | "Successfully downloaded {downloaded}"
      | "Requirement already satisfied: {satisfied:word} in {...}" | "Successfully uninstalled {uninstalled}"
  noise "{:indent}{:Collecting|Obtaining|Using cached|Looking in indexes:|Looking in links:|Successfully built} {...}"
      | "{:indent}{:Downloading|Processing} {:word}{:.whl|.tar.gz|.zip|.metadata}{? ({...})}" | "Processing {:.|/}{...}"
      | "{:Installing collected packages|Building wheels for collected packages}: {...}"
      | "  {:Attempting uninstall:|Found existing installation:|Uninstalling|Successfully uninstalled} {...}"
      | "  {:Created wheel for|Stored in directory:} {...}" | "  {...}: started" | "  {...}: finished with status '{:word}'"
      | "  ━{...}" | "[notice] {...}" | "INFO: pip is looking at multiple versions {...}"
      | "{:indent}note: This error originates from a subprocess{...}" | "ERROR: ResolutionImpossible: {...}"
      | "ERROR: No matching distribution found for {...}"

  # pip says ERROR here, but it goes on to install, and succeeds.
  within "ERROR: pip's dependency resolver does not currently {...}" while "{:word} {:word} {:requires|has requirement} {...}" {
    warning /^\S+ \S+ (?:requires|has requirement) /
  }
  warning /^WARNING: (?<message>(?:Running pip as|The scripts? |Retrying \(|Skipping |Ignoring |The candidate selected).*)/

  problem /^ERROR: (?<message>Cannot install .*)/ until "To fix this you could try to:" | "ERROR: {...}"
  noise   "To fix this you could try to:" while "{:int}. {...}"
  problem /^\s*ERROR: (?<message>(?:Could not |Invalid requirement|Failed building wheel|Package '|THESE PACKAGES).*)/ indented
  problem /^\s*error: (?:subprocess-exited-with-error|metadata-generation-failed|externally-managed-environment|failed-wheel-build\S*)$/
    while "" | "  {...}" | /^(?:[×│╰]|note: |hint: )/ until "  ERROR: {...}" | "  Building wheel for {...}" {
    cancel "╰─> See above for output."
    find   "{:indent}× {message}"
    drop   /^\s*(?:error: [a-z-]+$|│ exit code: |╰─> \[\d+ lines|\[end of output\]|note: This error originates)/
         | /^\s+(?:running|creating|copying|writing|reading|adding) /
    use    python-frames
  }

  summary "[{count(error)} error{s}]"
  summary "installed {last(installed)}"
  summary "would install {last(planned)}"
  summary "downloaded {last(downloaded)}"
  summary "uninstalled {count(uninstalled)} package{s}"
  summary "{count(satisfied)} requirement{s} already satisfied"
}

pattern pip-list {
  command  pip* list | pip* freeze | pip* show
  category data
}
