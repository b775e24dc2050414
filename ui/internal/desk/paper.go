package desk

import "muster/ui/paper"

// SettingPaper has the name of the player's size of paper.
const SettingPaper = "print.paper"

// Paper returns that size.
func (d *Desk) Paper() paper.Size {
	size, _ := paper.SizeNamed(d.Workspace.Setting(SettingPaper)) // A4 until one is chosen
	return size
}
