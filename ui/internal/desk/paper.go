package desk

import "muster/ui/paper"

// SettingPaper is the setting that holds the name of the player's paper size.
const SettingPaper = "print.paper"

// Paper returns the player's paper size.
func (d *Desk) Paper() paper.Size {
	size, _ := paper.SizeNamed(d.Workspace.Setting(SettingPaper)) // A4 until one is chosen
	return size
}
