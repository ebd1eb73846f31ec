package picture

import (
	"image"
	"testing"

	"latchkey/world/decor"
	"latchkey/world/plan"
)

func TestACorridorRepeatsNoWindow(t *testing.T) {
	var eastward []image.Point
	for x := range 30 {
		eastward = append(eastward, image.Pt(x, 0))
	}
	windows := 0
	for _, kind := range decor.Standard().Kinds {
		p, s := sceneOf(t, "room A style="+kind.Name)
		isWindow := map[string]bool{}
		for _, piece := range p.plan.Furnishing(0).Furniture {
			if piece.IsWindow && piece.Foot == plan.TileRect(piece.Foot.Min) {
				isWindow[piece.Sprite.Name] = true
				windows++
			}
		}
		for _, repeated := range p.appendCorridor(nil, s, 0, eastward) {
			if isWindow[repeated.sprite.Name] {
				t.Errorf("the corridor of a %s has a %s", kind.Name, repeated.sprite.Name)
			}
		}
	}
	if windows == 0 {
		t.Error("no room had a small window")
	}
}
