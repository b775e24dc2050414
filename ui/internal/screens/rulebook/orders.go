package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/rules/formula"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// orderList describes the orders that something has, such as an outcome of a move.
type orderList[T any] struct {
	placeholder string
	scope       scopeIn
	at          func(*T) *[]pack.Order
}

// orders has a field for each order of a list, or an empty one if there is none, and a chip that adds another.
func (e editor[T]) orders(label string, list orderList[T]) *fyne.Container {
	fields := e.orderFields(list)
	if len(*list.at(e.now())) == 0 {
		fields[0].Show()
	}
	rows := widgets.Column(2, widgets.Caption(label))
	rows.Objects = append(rows.Objects, fields...)
	rows.Add(widgets.Flow(e.orderAdder(list)))
	return rows
}

// orderFields returns a field for each order of a list, and a spare one for the next.
func (e editor[T]) orderFields(list orderList[T]) (fields []fyne.CanvasObject) {
	count := len(*list.at(e.now()))
	for i := range count + 1 {
		fields = append(fields, e.writtenRow("", written[T]{
			name: orderName(i), placeholder: list.placeholder, form: formula.AsChange, scope: list.scope,
			get: func(t *T) string {
				if orders := *list.at(t); i < len(orders) {
					return orders[i].Text
				}
				return ""
			},
			set: func(t *T, text string) error {
				*list.at(t) = withOrder(*list.at(t), i, strings.TrimSpace(text))
				return nil
			},
		}))
	}
	if !e.isRevealed(orderName(count)) {
		fields[count].Hide()
	}
	return fields
}

func orderName(place int) string { return fmt.Sprint("order ", place) }

func (e editor[T]) orderAdder(list orderList[T]) *widgets.Chip {
	return adder("Change", func() { e.reveal(orderName(len(*list.at(e.now())))) })
}

// withOrder changes the order at a place, adds one after the last, or takes out one whose text is empty.
func withOrder(orders []pack.Order, place int, text string) []pack.Order {
	if place >= len(orders) {
		place, orders = len(orders), append(orders, pack.Order{})
	}
	orders[place] = pack.Order{Text: text}
	return slices.DeleteFunc(orders, func(order pack.Order) bool { return order.Text == "" })
}

// reveal shows a spare field, and puts the keyboard in it.
func (e editor[T]) reveal(name string) {
	e.revealed = e.prefix + name
	e.book.show()
	e.book.form.focus(e.prefix + name)
}

// isRevealed reports whether a spare field, which has been made, is asked for or has a draft.
func (e editor[T]) isRevealed(name string) bool {
	_, drafted := e.resumed[e.prefix+name]
	return drafted || e.revealed == e.prefix+name
}
