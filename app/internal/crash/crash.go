// Package crash keeps the log of faults in Muster itself.
package crash

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/adrg/xdg"

	"muster/packaging"
)

// The log is not beside the library, whose disk may be what is wrong.
func openLog() (*os.File, error) {
	path, err := xdg.StateFile("muster/crash.log")
	if err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
}

// Record adds a panic to the log, and returns a sentence that says where that is.
func Record(value any, stack []byte) string {
	log, err := openLog()
	if err == nil {
		_, err = fmt.Fprintf(log, "%s Muster %s on %s/%s: %v\n\n%s\n",
			time.Now().Format(time.RFC3339), packaging.Version, runtime.GOOS, runtime.GOARCH, value, stack)
		err = cmp.Or(err, log.Close())
	}
	if err != nil {
		return fmt.Sprintf("The fault was: %v. Its log could not be written: %v", value, err)
	}
	return "The details are in " + log.Name()
}

// RecordFatal has the runtime log what cannot be recovered from, such as a fault in a graphics driver.
func RecordFatal() {
	if log, err := openLog(); err == nil {
		_ = cmp.Or(debug.SetCrashOutput(log, debug.CrashOptions{}), log.Close()) // standard error still has it
	}
}
