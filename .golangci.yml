version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gochecksumtype
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars

  settings:
    # A switch over events names every kind, or says with a default that it need not.
    gochecksumtype:
      include-shared-interfaces: true

    gocritic:
      enabled-checks:
        - initClause

    misspell:
      locale: UK
      # Comments only: code has to spell image/color, CSS and HTTP their way.
      mode: restricted
      ignore-rules:
        - color # as in color.RGBA

    nolintlint:
      require-explanation: true
      require-specific: true

    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
        - name: dot-imports
        - name: error-naming
        - name: error-return
        - name: exported
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: var-naming

    # The layers of docs/architecture.md. A pkg covers its subpackages too,
    # unless it ends in $.
    depguard:
      rules:
        everywhere:
          deny:
            - pkg: github.com/hajimehoshi/ebiten/v2/ebitenutil
              desc: it links net/http into the browser build
            - pkg: github.com/hajimehoshi/ebiten/v2/audio
              desc: it ends the game when there is no sound device; use render/speaker

        engine-free:
          files:
            - ${config-path}/assets/**
            - ${config-path}/houses/**
            - ${config-path}/input/parse/**
            - ${config-path}/render/{arcade,lettering,picture,poster,prose,speaker}/**
            - ${config-path}/scene/{internal/editor,internal/incoming,report,session,store,terminal}/**
            - ${config-path}/world/**
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: this package has to work without the engine
            - pkg: latchkey/input$
              desc: &brings-engine it would bring the engine with it
            - pkg: latchkey/render$
              desc: *brings-engine
            - pkg: latchkey/render/panel
              desc: *brings-engine
            - pkg: latchkey/render/stage
              desc: *brings-engine
            - pkg: latchkey/render/ui
              desc: *brings-engine
            - pkg: latchkey/scene$
              desc: *brings-engine

        model:
          files:
            - ${config-path}/assets/**
            - ${config-path}/world/**
          deny:
            - pkg: latchkey/cmd
              desc: &model-stands-alone the model does not know how it is played or shown
            - pkg: latchkey/input
              desc: *model-stands-alone
            - pkg: latchkey/render
              desc: *model-stands-alone
            - pkg: latchkey/scene
              desc: *model-stands-alone

        rules-without-art:
          files:
            - ${config-path}/world/**
            - "!${config-path}/world/{decor,plan}/**"
            - "!${config-path}/world/house/{read_sprites,resolve,sprites_test}.go"
          deny:
            - pkg: latchkey/assets
              desc: in world, only decor, plan and the reader of an author's own art need to know the sprites

        below-scene:
          files:
            - ${config-path}/input/**
            - ${config-path}/render/**
          deny:
            - pkg: latchkey/cmd
              desc: commands wire the other packages together, not the reverse
            - pkg: latchkey/scene
              desc: scene wires input and render together, not the reverse

        below-render:
          files:
            - ${config-path}/input/**
          deny:
            - pkg: latchkey/render
              desc: what is shown uses the parser's words, not the reverse

        below-world:
          files:
            - ${config-path}/assets/**
          deny:
            - pkg: latchkey/world
              desc: art and sound know nothing of the game

  exclusions:
    presets:
      - std-error-handling # fmt.Fprint*, Close, Flush, os.Remove

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - latchkey

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
