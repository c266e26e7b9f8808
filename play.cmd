@echo off
rem Builds what changed, then runs a sample: play [GAME] [options]. JAVA_HOME and JAVA_OPTS are honoured.
rem play hub PORT runs a hub.
setlocal DisableDelayedExpansion
set "SAMPLES=%~dp0samples"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 goto no_java

set "MODULE=samples"
if "%~1"=="web" set "MODULE=samples-web"
pushd "%~dp0"
call mvn -B -q -Dquick -Dmaven.test.skip -Plib -pl %MODULE% -am package <nul 1>&2
set "BUILT=%errorlevel%"
popd
if not "%BUILT%"=="0" goto no_build
if "%~1"=="web" goto web

rem .mvn\launch.sh and play explain these flags.
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow ^
  --enable-final-field-mutation=ALL-UNNAMED ^
  -Djdk.util.jar.version=17 -XX:+UseSerialGC -Djava.lang.invoke.MethodHandle.CUSTOMIZE_THRESHOLD=-1 %JAVA_OPTS% ^
  "-Dtickwork.assets=%SAMPLES%\src\main\resources" -cp "%SAMPLES%\target\lib\*;%SAMPLES%\target\classes" ^
  dev.tickwork.samples.Play %*
exit /b %errorlevel%

:web
"%JAVA%" -XX:+UseSerialGC -Xms1g %JAVA_OPTS% "-Dtickwork.root=%~dp0." ^
  -cp "%SAMPLES%-web\target\lib\*;%SAMPLES%-web\target\classes" dev.tickwork.samples.web.PlayWeb %*
exit /b %errorlevel%

:no_java
echo No Java at "%JAVA%". Install a JDK, 17 or later, or point JAVA_HOME at one. 1>&2
exit /b 2

:no_build
echo The build failed. It needs Maven 3.8 or later, with mvn on the PATH. 1>&2
exit /b 2
