# In each wrapper, `*` is the image or the container, which comes before the command.
pattern docker {
  command docker | docker-compose | podman
  wrapper docker run * | docker exec * | podman run * | podman exec *
  wrapper docker compose run * | docker compose exec * | docker-compose run * | docker-compose exec *
}

pattern docker-build {
  command  docker build | docker buildx build | docker compose build | docker pull | docker push | podman build
  category status
}

pattern docker-list {
  command  docker ps | docker images | docker history | docker image ls | docker container ls | docker volume ls
         | docker network ls | docker compose ps | podman ps | podman images
  category data
}

pattern docker-inspect {
  command  docker inspect | docker compose config | podman inspect
  category content
}

# Compose pads each container's name to one width, and puts a bar after it.
pattern docker-compose {
  command docker compose up | docker compose logs | docker-compose up | docker-compose logs
  detect  /^Attaching to [\w.-]+[-_]\d+(?:,|$)/ | /^[\w.-]+[-_]\d+ exited with code \d+$/
  prefix  /(?<service>[\w.-]+) +\|(?: |$)/
}
