/* A scene as a picture. */
#ifndef SVG_H
#define SVG_H

#include "scene.h"

/* Returns an SVG document for the caller to free. */
char *draw_svg(const struct scene *scene);

#endif
