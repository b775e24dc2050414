package dice

import "math/big"

// digitsOf returns how many d6 a die with so many sides stands for, each read as a digit: two for a d66, three for a
// d666, and 0 for any other die.
func digitsOf(sides int) int {
	switch sides {
	case 66:
		return 2
	case 666:
		return 3
	}
	return 0
}

// rollDigits rolls so many d6, and reads them as one number.
func rollDigits(source Source, digits int) (number int) {
	for _, face := range source.Roll(D(6).Times(digits)...) {
		number = 10*number + face
	}
	return number
}

// digitValues returns all that so many d6 can be read as, from the lowest.
func digitValues(digits int) []int {
	values := []int{0}
	for range digits {
		var longer []int
		for _, value := range values {
			for face := 1; face <= 6; face++ {
				longer = append(longer, 10*value+face)
			}
		}
		values = longer
	}
	return values
}

// asPlainTest returns a tested term of digit dice as one of plain dice, with a face for each of their values.
func (t term) asPlainTest() term {
	values := digitValues(t.digits)
	plain := t
	plain.digits, plain.sides, plain.from, plain.to = 0, len(values), 1, 0
	for _, value := range values {
		if value < t.from {
			plain.from++
		}
		if value <= t.to {
			plain.to++
		}
	}
	return plain
}

// digitSums returns the ways to each total of the kept dice of a term of digit dice, from the lowest that they can
// show.
//
// It goes through the values from the end that is kept. ways[n][total] counts the ways for n of the dice to show
// values that have been gone through, with that total among those of them that are kept.
func (t term) digitSums() []big.Int {
	values := digitValues(t.digits)
	least := values[0]
	newTable := func() [][]big.Int {
		table := make([][]big.Int, t.count+1)
		for n := range table {
			table[n] = make([]big.Int, t.width()+1)
		}
		return table
	}
	ways := newTable()
	ways[0][0].SetInt64(1)
	var choices, product big.Int
	for i := range values {
		value := values[len(values)-1-i]
		if t.lowest {
			value = values[i]
		}
		next := newTable()
		for placed := range ways {
			for showing := 0; placed+showing <= t.count; showing++ {
				choices.Binomial(int64(t.count-placed), int64(showing))
				kept := min(showing, max(0, t.keep-placed))
				for total := range ways[placed] {
					if before := &ways[placed][total]; before.Sign() != 0 {
						after := &next[placed+showing][total+kept*(value-least)]
						after.Add(after, product.Mul(before, &choices))
					}
				}
			}
		}
		ways = next
	}
	return ways[t.count]
}

// digitWork estimates the operations of digitSums.
func (t term) digitWork() float64 {
	const each = 8 // for a small sum and product
	count := float64(t.count + 1)
	return each * float64(len(digitValues(t.digits))) * count * count * float64(t.width()+1)
}
