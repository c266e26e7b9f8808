@echo off
rem Builds, then runs a sample: play [GAME] [options]. JAVA_HOME and JAVA_OPTS are honoured.
setlocal
set "TARGET=%~dp0samples\target"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

pushd "%~dp0"
if not exist samples\target mkdir samples\target
rem Maven itself works out what changed.
call mvn -B -q -Dquick -Dmaven.test.skip -pl samples -am package >samples\target\build.log 2>&1
if errorlevel 1 (
  type samples\target\build.log 1>&2
  popd
  exit /b 2
)
popd

rem The class path is too long for a command line, so it goes in an argument file, with forward slashes.
powershell -NoProfile -Command "$t = $env:TARGET; $p = $t + '\classes;' + [IO.File]::ReadAllText($t + '\classpath.txt'); [IO.File]::WriteAllText($t + '\java.args', '-cp ' + [char]34 + $p.Replace('\', '/') + [char]34, [Text.Encoding]::Default)"

rem .mvn\launch.sh explains these flags.
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow ^
  -Djdk.util.jar.version=17 -XX:+UseSerialGC %JAVA_OPTS% "@%TARGET%\java.args" dev.tickwork.samples.Play %*
exit /b %errorlevel%
