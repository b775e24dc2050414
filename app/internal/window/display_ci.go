//go:build ci

package window

import "errors"

func checkDisplay() error {
	return errors.New("this build has no window, as it was made with the tag ci; the commands work (see muster --help)")
}
