@echo off
rem Builds Patina when its sources are newer than the build, then runs it. Works from any folder.
setlocal
set "PATINA_ROOT=%~dp0"
set "APP=%PATINA_ROOT%target\app"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

"%JAVA%" --version >nul 2>&1
if errorlevel 1 (
    echo patina: Java is missing or too old. Patina needs a JDK, version 17 or newer. To install one, run: 1>&2
    echo     winget install EclipseAdoptium.Temurin.21.JDK 1>&2
    exit /b 2
)

if not exist "%APP%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:PATINA_ROOT; $built = (Get-Item target\app\built).LastWriteTime; if (@(Get-Item pom.xml) + @(Get-ChildItem -Recurse grammar, src\main) | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
    echo patina: Maven is missing. It builds Patina. To install it, run: 1>&2
    echo     choco install maven 1>&2
    exit /b 2
)
echo Building Patina. The first build downloads its libraries and takes a few minutes. 1>&2
if exist "%APP%" rmdir /s /q "%APP%"
call mvn --batch-mode --quiet --file "%PATINA_ROOT%pom.xml" -Dquick -Papp package 1>&2
if errorlevel 1 (
    echo patina: the build failed; its output is above. 1>&2
    exit /b 2
)
type nul >"%APP%\built"

:run
"%JAVA%" --module-path "%APP%\javafx" --add-modules javafx.controls "@%PATINA_ROOT%packaging\java-options" "-Dpatina.sample=%PATINA_ROOT%sample-project" %PATINA_JAVA_OPTS% -cp "%APP%\patina.jar;%APP%\lib\*" patina.cli.Main %*
exit /b %errorlevel%
