// Faulty is Muster with a Print screen that panics.
package main

import (
	"iter"
	"os"

	"muster/app/bundled"
	"muster/app/internal/cli"
	"muster/app/internal/window"
)

func main() {
	open := func(library string, games func() bundled.Set, files []string) error {
		burn(&games().Printouts[0].Pages)
		return window.Open(library, games, files)
	}
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, open))
}

func burn[Job, Page any](sheets *func(Job) iter.Seq[Page]) {
	*sheets = func(Job) iter.Seq[Page] { panic("the printer is on fire") }
}
