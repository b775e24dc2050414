package gargant

// This file has the fixed rules that a terminal prints.

// The faces that vent a boiler or a reactor, and that make any other repair which has no number of its own.
const (
	VentOn = 4
	MendOn = 5
)

// OrderNames returns the names of the orders that an engine can be given.
func OrderNames() (names []string) {
	for _, order := range orders {
		names = append(names, order.Label)
	}
	return names
}

// IsUnder reports whether the engine has the order with a name. One that is shut down has the Shutdown order.
func (e Engine) IsUnder(order string) bool {
	if order == shutdown.Label {
		return e.isShutDown()
	}
	for _, mark := range e.Marks {
		if mark.ID == markOrder && mark.Name == order {
			return true
		}
	}
	return false
}

// OverloadTable is the id of the pack's table for a reactor that overloads.
const OverloadTable = kindOverload
