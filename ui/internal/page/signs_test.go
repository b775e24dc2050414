package page

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func hasInk(img image.Image) bool {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y < 0x80 {
				return true
			}
		}
	}
	return false
}

func signAlone(sign rune) *Document {
	p := &Page{W: 20, H: 20}
	p.Text(5, 15, Bold(24, Black), string(sign))
	return &Document{Title: string(sign), Pages: []*Page{p}}
}

func TestTheSignsOfRostersPrint(t *testing.T) {
	for _, sign := range "➤✹✦❶→⇒⟶⤷⬆▲◆⬟⚀⚅♞♠☠⌖∞≥∑⊕⅓⁺₂①Ⓐ‑※━█🡆🗡✅🎲" {
		d := signAlone(sign)
		assert.Empty(t, d.Warning())
		assert.True(t, hasInk(d.Pages[0].Image(100)), "%c", sign)
	}
}

func TestASignIsInThePDFAsTextOrAsAShape(t *testing.T) {
	if _, err := exec.LookPath("pdftoppm"); err != nil {
		t.Skip("drawing the PDF needs pdftoppm")
	}
	for _, sign := range "➤🡆" {
		pdf, err := signAlone(sign).PDF()
		require.NoError(t, err)
		draw := exec.Command("pdftoppm", "-png", "-")
		draw.Stdin = bytes.NewReader(pdf)
		drawn, err := draw.Output()
		require.NoError(t, err)
		img, err := png.Decode(bytes.NewReader(drawn))
		require.NoError(t, err)
		assert.True(t, hasInk(img), "%c", sign)
	}
}
