/* A scene as an SVG document. */
#ifndef WGI_DR_PAGE_H
#define WGI_DR_PAGE_H

#include "draw/scene.h"
#include "text/writer.h"

/* `most_width` is in pixels, or 0 for no limit. */
void wgi_dr_draw_page(const dr_scene *scene, int most_width, wgi_writer *out);

#endif
