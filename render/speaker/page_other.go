//go:build !js

package speaker

import "github.com/ebitengine/oto/v3"

func followPage(*oto.Context) {}
