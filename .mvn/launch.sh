# Shared by ./play and benchmarks/run, which set $root to the top of the checkout.
# These scripts keep to what macOS has: bash 3.2 and the BSD tools.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "No Java at '$java'. Install a JDK (17 or later), or point JAVA_HOME at one." >&2
  exit 2
fi

# The first flag lets JDK 17 pass over those that it does not know. The others keep newer JDKs from warning.
jvm_flags=(-XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow)
# Restoring a snapshot sets final fields, which JDK 26 and later must be told to allow.
jvm_flags+=(--enable-final-field-mutation=ALL-UNNAMED)
# Keeps LWJGL on its JNI classes, which make no garbage; the ones that it has for newer JDKs do.
jvm_flags+=(-Djdk.util.jar.version=17)

# In the C locale Java can open only files with ASCII names. Only the character set is changed, where that is possible.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX)
    utf8=$(locale -a 2>/dev/null | grep -iE '^(C|en_US)\.utf-?8$' | head -n 1 || true)
    if [[ -n $utf8 && -n ${LC_ALL:-} ]]; then
      export LC_ALL=$utf8
    elif [[ -n $utf8 ]]; then
      export LC_CTYPE=$utf8
    fi
    ;;
esac

# Waits for the lock on descriptor 9, which the caller has opened on target/.lock. The kernel frees it when the caller
# and all that it started have ended, however they end. macOS has no flock command, but its Perl makes the same call.
wait_for_lock() {
  if command -v flock >/dev/null; then
    flock 9
  elif command -v perl >/dev/null; then
    perl -e 'use Fcntl "LOCK_EX"; flock(STDOUT, LOCK_EX) or die "target/.lock cannot be locked: $!\n"' >&9
  else
    echo "Neither flock nor perl is on the PATH, so start no other game until this one is built." >&2
  fi
}

is_stale() {
  local stamp=$root/$1/target/.built
  [[ ! -f $stamp || ! -f $root/$2 ]] ||
    [[ -n $(find "$root"/pom.xml "$root"/{engine-*,samples,"$1"}/pom.xml "$root"/{engine-*,samples,"$1"}/src/main -newer "$stamp" 2>/dev/null) ]]
}

# build_if_changed MODULE PRODUCT: runs Maven, without checks or tests, unless PRODUCT is newer than every source.
build_if_changed() {
  is_stale "$1" "$2" || return 0
  if ! command -v mvn >/dev/null; then
    echo "Building needs Maven 3.8 or later, and mvn is not on the PATH." >&2
    exit 2
  fi
  local target=$root/$1/target
  mkdir -p "$target" "$root/target"
  (
    # Several players may start at once.
    wait_for_lock
    is_stale "$1" "$2" || exit 0
    echo "Building $1..." >&2
    touch "$target/.building"
    if ! (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -pl "$1" -am package) </dev/null >"$target/build.log" 2>&1; then
      cat "$target/build.log" >&2
      exit 2
    fi
    mv "$target/.building" "$target/.built"
  ) 9>"$root/target/.lock"
}

# run_web CLASS ARGUMENTS...: becomes one of the programs that build for browsers, having built what they need.
run_web() {
  build_if_changed samples-web samples-web/target/classpath.txt
  # shellcheck disable=SC2086 # JAVA_OPTS holds several words.
  exec "$java" "${jvm_flags[@]}" -XX:+UseSerialGC -Xms1g ${JAVA_OPTS:-} -Dtickwork.root="$root" \
    -cp "$(<"$root/samples-web/target/classpath.txt"):$root/samples-web/target/classes" "dev.tickwork.samples.web.$1" "${@:2}"
}
