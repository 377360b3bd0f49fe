@echo off
rem The `szilank` command of the packaged app. Chromium reads these switches before any of the app's code runs.
setlocal
set "app=%~dp0szilank-karakterlap.exe"

rem The first word after the general options decides: none, or a file to import, means the window.
:next
if "%~1"=="" goto window
if "%~1"=="--json" (shift & goto next)
if "%~1"=="--data-dir" (shift & shift & goto next)
if "%~1"=="--lang" (shift & shift & goto next)
if "%~1"=="--host" goto host
for %%c in (sheet check group best shot generate convert export attack simulate pdf) do if "%~1"=="%%c" goto command
if not exist "%~1" goto command

:window
start "" "%app%" -- %*
exit /b 0

rem In this console, to which it prints its links.
:host
"%app%" -- %*
exit /b %ERRORLEVEL%

:command
rem A profile of its own, because sharing the open window's costs seconds.
set "folder=%TEMP%\szilank-%RANDOM%%RANDOM%"
rem Commands started in the same second draw the same numbers, and only one of them can make the folder.
if exist "%folder%" goto command
mkdir "%folder%" 2>nul
if errorlevel 1 if exist "%folder%" goto command
rem The app writes UTF-8, which a Hungarian console would show as code page 852. Without "<nul" chcp eats the input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul
"%app%" --disable-gpu --log-level=3 "--user-data-dir=%folder%" -- %*
set "status=%ERRORLEVEL%"
chcp %page% <nul >nul
rmdir /s /q "%folder%" 2>nul
exit /b %status%
