package rulebook

import (
	"errors"
	"io/fs"
	"strings"

	"muster/rules/examplepacks"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// pickExample offers the example games, and makes a copy of one under a name and an id of its own.
func (s *Screen) pickExample() {
	var picks []widgets.Pick
	files, _ := fs.Glob(examplepacks.Files, "*.toml") // the pattern is sound
	for _, file := range files {
		text, _ := examplepacks.Files.ReadFile(file) // it is built in
		example := pack.MustParse(text)
		firstLine, _, _ := strings.Cut(string(text), "\n")
		picks = append(picks, widgets.Pick{
			Name: example.Name, Detail: strings.TrimPrefix(firstLine, "# "), Chosen: func() { s.copyExample(example) },
		})
	}
	widgets.ShowPicker(s.shell.Window.Canvas(), "Start from a copy of which game?", picks)
}

func (s *Screen) copyExample(example *pack.Pack) {
	s.shell.AskFor("What is your game called?", "Create", "My "+example.Name, func(name string) error {
		p, err := example.Edit(func(p *pack.Pack) error {
			p.ID, p.Name, p.Credit = newID(name), strings.TrimSpace(name), "Begun from "+example.Name
			return nil
		})
		if err != nil {
			return errors.New("give the game a name")
		}
		s.adopt(p)
		return nil
	})
}
