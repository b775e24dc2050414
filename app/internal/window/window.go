// Package window starts Fyne and hands the window its library.
package window

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"muster/app/bundled"
	"muster/app/internal/cli"
	"muster/app/internal/crash"
	"muster/app/internal/desktop"
	"muster/data/sqlite"
	"muster/packaging"
	"muster/ui"
)

// envCrash is the environment variable that tells a restarted Muster about the crash before it.
const envCrash = "MUSTER_CRASH"

// display is the ui.Display.
type display struct{ app fyne.App }

func (d display) ViewFile(path string) error { return desktop.ViewFile(path, d.app.OpenURL) }

func noWindow(why error) error { return fmt.Errorf("%w: %w", cli.ErrNoWindow, why) }

// Open shows the window on the library at path, imports some files, and returns when the window is closed. It is a
// cli.Window.
func Open(path string, games func() bundled.Set, files []string) error {
	if err := findDisplay(); err != nil {
		return noWindow(err)
	}
	desktop.LeaveConsole()
	crash.RecordFatal()
	started, lastCrash := time.Now(), os.Getenv(envCrash)
	app.SetMetadata(fyne.AppMetadata{
		ID: packaging.ID, Name: packaging.Name, Version: packaging.Version,
		Icon:       fyne.NewStaticResource("muster.png", packaging.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	a := app.NewWithID(packaging.ID)
	// Fyne saves its preferences in an event that races with the end of its loop, and can then wait
	// for ever. Muster has none, and must get back from Run to close the library.
	if life, ok := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		life.SetOnStoppedHookExecuted(nil)
	}
	quitOnHangUp(a)
	err := ui.Run(a, ui.Config{
		Display: display{a},
		Open:    func() (ui.Library, error) { return sqlite.Open(path) },
		Backups: sqlite.BackupsOf(path), Spared: sqlite.Spared(path),
		Bundled: func() ui.Bundled {
			return ui.Bundled{Systems: games().Systems, Printouts: games().Printouts, Boards: games().Boards}
		},
		Files: files, LastCrash: lastCrash,
	})
	panicked, ok := errors.AsType[*ui.Panic](err)
	if !ok {
		return err
	}
	news := panicked.Error() + "\n\n" + crash.Record(panicked.Value, panicked.Stack)
	if lastCrash == "" || time.Since(started) > 5*time.Second { // else it might never end
		relaunch(path, news)
	}
	return errors.New(news)
}

// quitOnHangUp ends the window in good order when its terminal or its session goes, as Fyne does for SIGTERM.
func quitOnHangUp(a fyne.App) {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return
	}
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	go func() {
		<-hangUps
		fyne.Do(a.Quit)
	}()
}

// relaunch starts a new Muster process that tells the player of a crash. This process cannot, as Fyne's loop cannot be
// started twice.
func relaunch(library, news string) {
	if program, err := os.Executable(); err == nil {
		next := exec.Command(program, "--db", library)
		next.Env = append(os.Environ(), envCrash+"="+news)
		_ = next.Start() // standard error still has the news
	}
}
