#!/bin/sh
# Prints the API versions that the scheduler's image serves at the version $1.
# The example has no image, so its answers are made up. With a real one, this whole script is:
#   exec docker run --rm --entrypoint slurmrestd "registry.example/scheduler:$1" -d list
case "$1" in
  0.3.*) versions='40 41 42' ;;
  0.4.*) versions='43 44 45' ;;
  *) echo "no image for version $1" >&2 && exit 1 ;;
esac
for version in $versions; do
  echo "slurmrestd: data_parser/v0.0.$version" >&2
done
