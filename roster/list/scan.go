package list

import "iter"

// scannedLine is a line, cleaned and cut into tokens.
type scannedLine struct {
	textLine
	tokens tokens
	fault  error // why it has no tokens, if it is beyond the limits
}

// scanned yields the lines in order. They are scanned ahead on another goroutine, as that is a quarter of the work
// of reading a long list, and needs nothing of the lines before.
func scanned(lines []string) iter.Seq[scannedLine] {
	const batchSize = 64
	return func(yield func(scannedLine) bool) {
		batches, stop := make(chan []scannedLine, 2), make(chan struct{})
		defer close(stop)
		go func() {
			defer close(batches)
			for first := 0; first < len(lines); first += batchSize {
				select {
				case batches <- scan(lines[first:min(first+batchSize, len(lines))], first+1):
				case <-stop:
					return
				}
			}
		}()
		for batch := range batches {
			for _, line := range batch {
				if !yield(line) {
					return
				}
			}
		}
	}
}

func scan(lines []string, firstNumber int) []scannedLine {
	batch := make([]scannedLine, len(lines))
	for i, line := range lines {
		l := &batch[i]
		l.textLine = cleaned(firstNumber+i, line)
		l.tokens, l.fault = words(l.text)
	}
	return batch
}
