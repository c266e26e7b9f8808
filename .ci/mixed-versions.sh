# Part of .ci/standalone: builds a game on modules of different versions, then tries sets that must be refused.
released=$work/clone/released
old_physics=$work/repository/dev/tickwork/engine-physics/0.1.0/engine-physics-0.1.0
install -D "$released/engine-physics.jar" "$old_physics.jar"
cat >"$old_physics.pom" <<'POM'
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.tickwork</groupId>
  <artifactId>engine-physics</artifactId>
  <version>0.1.0</version>
</project>
POM

copy mixed-versions compile
[[ $path == *engine-physics-0.1.0.jar* && $path != *engine-core-0.1.0.jar* ]] || { echo "Not a mixed set: $path"; exit 1; }
bounce=(com.example.bounce.Bounce --headless --ticks 300)

# with_released MODULE...: prints the game's class path with the released jars of these modules in place of today's.
with_released() {
  local module mixed=$path
  for module; do mixed=$(sed -E "s|[^:]*/engine-$module-[0-9.]+\.jar|$released/engine-$module.jar|" <<<"$mixed"); done
  echo "$mixed"
}

# refused PATTERN MODULE...: with those modules from the release, the game stops at its start and says this.
refused() {
  if "$java" -cp "$(with_released "${@:2}")" "${bounce[@]}" >refusal 2>&1 || ! grep -qE "$1" refusal; then
    echo "With the released ${*:2}, expected a refusal that says: $1" && cat refusal && exit 1
  fi
}

ending=$("$java" -cp "$(with_released core memory input ui replay)" "${bounce[@]}" --record released.replay)
expect "^$ending$" "$java" -cp "$path" "${bounce[@]}" --sync-test
expect "^$ending played=300$" "$java" -cp "$path" "${bounce[@]}" --replay released.replay
refused 'engine-core [0-9.]+ needs engine-ui 0.2.0 or later, and this is 0.1.0' ui
refused 'engine-core [0-9.]+ needs engine-memory 0.2.0 or later, and this is 0.1.0' memory
refused 'engine-ui_needs_engine-core_0.2.0' core memory input replay
echo "modules of different versions work together, or say why not"
