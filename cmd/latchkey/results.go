//go:build !js

package main

import "latchkey/scene/store"

type resultsCommand struct{}

func (resultsCommand) Run() error {
	results, err := store.New(store.UserDrive()).Results()
	if err != nil {
		return err
	}
	return printJSON(results)
}
