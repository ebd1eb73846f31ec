package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// driverCommand is a command of the WebDriver standard, by its name in Firefox and its place in the standard.
type driverCommand struct{ name, method, path string }

var (
	navigate       = driverCommand{"Navigate", http.MethodPost, "/url"}
	refresh        = driverCommand{"Refresh", http.MethodPost, "/refresh"}
	executeScript  = driverCommand{"ExecuteScript", http.MethodPost, "/execute/sync"}
	performActions = driverCommand{"PerformActions", http.MethodPost, "/actions"}
	takeScreenshot = driverCommand{"TakeScreenshot", http.MethodGet, "/screenshot"}
)

// object is a JSON object.
type object map[string]any

// driver gives a browser a command, and returns the value of its answer.
type driver func(driverCommand, object) (json.RawMessage, error)

// firefoxPreferences let it draw in software, and keep it from calling home.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("webgl.force-enabled", true);
user_pref("media.volume_scale", "0.0");
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

// startFirefox speaks Marionette, which is WebDriver's commands over a socket. Debian has no geckodriver to translate.
func startFirefox(t *testing.T) driver {
	t.Helper()
	profile := t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	startOnDisplay(t, "firefox-esr", "--marionette", "--no-remote", "--profile", profile, "--width", "1000", "--height", "800")
	socket := dialWhenReady(t, func() string {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")) // it may not be there yet
		return strings.TrimSpace(string(port))
	})
	t.Cleanup(func() { socket.Close() })
	messages := bufio.NewReader(socket)
	_, err := readMarionette(messages) // its greeting
	must(t, err)
	send := func(c driverCommand, params object) (json.RawMessage, error) {
		const isCommand, id = 0, 1
		request, _ := json.Marshal([]any{isCommand, id, "WebDriver:" + c.name, params}) // it is plain data
		_ = socket.SetDeadline(time.Now().Add(2 * patience))
		if _, err := fmt.Fprintf(socket, "%d:%s", len(request), request); err != nil {
			return nil, err
		}
		message, err := readMarionette(messages)
		if err != nil {
			return nil, err
		}
		var failure struct{ Message string }
		var result struct{ Value json.RawMessage }
		if err := json.Unmarshal(message, &[]any{new(int), new(int), &failure, &result}); err != nil || failure.Message != "" {
			return nil, errors.Join(err, fmt.Errorf("%s: %s", c.name, failure.Message))
		}
		return result.Value, nil
	}
	_, err = send(driverCommand{name: "NewSession"}, object{})
	must(t, err)
	return send
}

func readMarionette(messages *bufio.Reader) ([]byte, error) {
	var length int
	if _, err := fmt.Fscanf(messages, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(messages, message)
	return message, err
}

// startWebKit starts Safari's engine, in the small browser that comes with it.
func startWebKit(t *testing.T) driver {
	t.Helper()
	vacant, err := listen(t.Context(), "127.0.0.1:0")
	must(t, err)
	address := vacant.Addr().String()
	must(t, vacant.Close())
	_, port, _ := strings.Cut(address, ":")
	startOnDisplay(t, "WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	must(t, dialWhenReady(t, func() string { return port }).Close())
	session := "http://" + address + "/session"
	send := func(c driverCommand, params object) (json.RawMessage, error) {
		body, _ := json.Marshal(params) // it is plain data
		request, err := http.NewRequest(c.method, session+c.path, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&result); err != nil || response.StatusCode != http.StatusOK {
			return nil, errors.Join(err, fmt.Errorf("%s: %s", c.name, result.Value))
		}
		return result.Value, nil
	}
	answer, err := send(driverCommand{"NewSession", http.MethodPost, ""}, object{"capabilities": object{}})
	must(t, err)
	var started struct{ SessionID string }
	must(t, json.Unmarshal(answer, &started))
	session += "/" + started.SessionID
	return send
}

func dialWhenReady(t *testing.T, port func() string) net.Conn {
	t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if number := port(); number != "" {
			if socket, err := net.Dial("tcp", "127.0.0.1:"+number); err == nil {
				return socket
			}
		}
	}
	t.Fatal("the browser never listened for commands")
	return nil
}

// startOnDisplay gives a program an X server and a home of its own. Neither browser has WebGL without a display.
func startOnDisplay(t *testing.T, program string, args ...string) {
	t.Helper()
	home := t.TempDir()
	server := exec.Command(needProgram(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	browser := exec.Command(needProgram(t, program), args...)
	numbers, err := server.StdoutPipe()
	must(t, err)
	startGroup(t, server, syscall.SIGTERM) // so that it tidies its socket away
	number, err := bufio.NewReader(numbers).ReadString('\n')
	must(t, err)
	browser.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8", "DISPLAY=:" + strings.TrimSpace(number)}
	browser.Stderr = t.Output()
	startGroup(t, browser, syscall.SIGKILL)
}

// startGroup starts a program, and ends it and its children with the test.
func startGroup(t *testing.T, program *exec.Cmd, end syscall.Signal) {
	t.Helper()
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: end}
	program.WaitDelay = time.Second
	must(t, program.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-program.Process.Pid, end)
		_ = program.Wait()
	})
}

// needProgram skips a test for want of a program, except in CI, where that would hide it.
func needProgram(t *testing.T, name string) (path string) {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	must(t, err)
	return path
}
