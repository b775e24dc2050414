//go:build ci

package window

import "errors"

func checkDisplay() error {
	return errors.New("this build has none, as it was made with the tag ci")
}
