/* A scene as a picture. */
#ifndef PAGE_H
#define PAGE_H

#include "render/scene.h"

/* Returns an SVG document for the caller to free. */
char *draw_svg(const struct scene *scene);

#endif
