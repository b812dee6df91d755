libarcade_a_SOURCES += \
	src/gfx/canvas.c src/gfx/canvas.h \
	src/gfx/cells.c src/gfx/cells.h \
	src/gfx/font.c src/gfx/font.h \
	src/gfx/fx.c src/gfx/fx.h \
	src/gfx/fx_draw.c \
	src/gfx/ghost.c src/gfx/ghost.h \
	src/gfx/hostile.c src/gfx/hostile.h \
	src/gfx/ink.h \
	src/gfx/palette.c src/gfx/palette.h \
	src/gfx/props.c src/gfx/props.h \
	src/gfx/scene.c src/gfx/scene.h \
	src/gfx/sky.c src/gfx/sky.h \
	src/gfx/sprite.c src/gfx/sprite.h \
	src/gfx/stencil.c src/gfx/stencil.h \
	src/gfx/theme.c src/gfx/theme.h
