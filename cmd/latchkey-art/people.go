package main

import (
	"image"
	"image/draw"

	"latchkey/assets/figure"
	"latchkey/world/decor"
	"latchkey/world/house"
)

type peopleCommand struct {
	Names  []house.Name `arg:"" optional:"" help:"The people to draw; one of each role and a few more if none is named."`
	Poses  bool         `help:"Draw every pose."`
	Scale  int          `default:"2" help:"Screen pixels to a sprite's pixel."`
	Width  int          `default:"1620" help:"The sheet's width."`
	Output string       `short:"o" default:"people.png" help:"The PNG file to write."`
}

// sampleNames show what plain names give, and words in combination.
var sampleNames = []house.Name{
	"Ada", "Tomas", "Priya", "Kwame", "Mrs_Lee", "Mr_Baker", "Doctor_Okafor", "old_baker", "pirate_girl", "robot_butler", "ghost_captain", "old_man_wizard",
}

func (c peopleCommand) Run() error {
	names := c.Names
	if len(names) == 0 {
		names = append(decor.Roles(), sampleNames...)
	}
	var entries []entry
	for _, name := range names {
		look := decor.LookOf(&house.Item{Name: name})
		entries = append(entries, entry{string(name), lineUp(look.Figure, c.poses())})
	}
	return writePNG(c.Output, contactSheet(entries, c.Scale, c.Width))
}

func (c peopleCommand) poses() (poses []figure.Pose) {
	if !c.Poses {
		return []figure.Pose{{Facing: figure.South}, {Facing: figure.East, Action: figure.LeftStep}, {Facing: figure.North}}
	}
	for facing := range figure.West + 1 {
		for action := range figure.Reaching + 1 {
			poses = append(poses, figure.Pose{Facing: facing, Action: action})
		}
	}
	return poses
}

// lineUp draws a portrait, and the figure beside it in some poses.
func lineUp(f figure.Figure, poses []figure.Pose) image.Image {
	const side, place = figure.PortraitSize, 22
	strip := image.NewRGBA(image.Rect(0, 0, side+place*len(poses), side))
	draw.Draw(strip, strip.Rect, f.Portrait(), image.Point{}, draw.Src)
	for i, pose := range poses {
		sprite := f.Sprite(pose)
		at := image.Pt(side+place*i+(place-sprite.Rect.Dx())/2, side-sprite.Rect.Dy())
		draw.Draw(strip, sprite.Rect.Add(at), sprite, image.Point{}, draw.Over)
	}
	return strip
}
