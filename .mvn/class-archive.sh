# Lets ./play map the engine's classes ready parsed, which brings the first frame sooner.
# The samples' own classes stay out of the archive, so --watch still works. A JVM ignores an archive that does not fit it.

# use_class_archive JARS: adds an archive of JARS to jvm_flags, making it first if need be. They must lead the class path.
use_class_archive() {
  local jars=$1 binary key
  binary=$(command -v "$java")
  # Before macOS 12.3, readlink has no -f.
  binary=$(readlink -f "$binary" 2>/dev/null || echo "$binary")
  key=$({ echo "$binary $jars" && cat "${binary%/bin/*}/release" 2>/dev/null || true; } | cksum)
  local archive=$root/samples/target/classes-${key%% *}.jsa
  if is_archive_stale "$archive" "$jars"; then
    (
      wait_for_lock
      is_archive_stale "$archive" "$jars" || exit 0
      make_archive "$archive" "$jars"
    ) </dev/null >/dev/null 2>&1 9>"$root/target/.lock" || return 0
  fi
  # The JVM would complain about a misfit on standard output.
  if [[ -s $archive ]]; then jvm_flags+=(-XX:SharedArchiveFile="$archive" -Xlog:disable); fi
}

is_archive_stale() {
  local jar jars
  [[ -f $1 ]] || return 0
  IFS=: read -ra jars <<<"$2"
  for jar in "${jars[@]}"; do
    if [[ $jar -nt $1 ]]; then return 0; fi
  done
  return 1
}

# Archives what the samples load to start offscreen, and the rest of the engine. Failure leaves an empty file, so is not repeated.
make_archive() {
  local archive=$1 jars=$2 work
  rm -rf "$archive".?????? # What a killed launch left.
  work=$(mktemp -d "$archive.XXXXXX") || return 1
  # shellcheck disable=SC2064 # The folder is known now.
  trap "rm -rf $(printf %q "$work")" EXIT
  env -u DISPLAY -u WAYLAND_DISPLAY "$java" "${jvm_flags[@]}" -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$work/loaded" \
    -cp "$jars:$root/samples/target/classes" dev.tickwork.samples.Rehearsal "$work" || true
  {
    cat "$work/loaded"
    find "$root"/engine-*/target/classes/dev -name '*.class' ! -path '*/dev/tickwork/web/*' | sed 's|.*/target/classes/||; s|\.class$||'
  } >"$work/classes" || true
  "$java" "${jvm_flags[@]}" -Xshare:dump -XX:SharedClassListFile="$work/classes" -XX:SharedArchiveFile="$work/made" \
    -cp "$jars" || { rm -f "$work/made" && touch "$work/made"; }
  mv -f "$work/made" "$archive"
}
