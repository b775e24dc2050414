package shell

import "muster/ui/printouts"

// SettingPaper is the setting that holds the name of the player's paper size.
const SettingPaper = "print.paper"

// Paper returns the player's paper size.
func (sh *Shell) Paper() printouts.Size {
	size, _ := printouts.SizeNamed(sh.Workspace.Setting(SettingPaper)) // A4 until one is chosen
	return size
}
