/* Joins rivers, roads and railways into lines. It changes only how they are drawn. */
#ifndef WGI_DR_NETWORKS_H
#define WGI_DR_NETWORKS_H

#include "draw/scene.h"

/* Works out each cell's `links`. */
void wgi_dr_join_networks(dr_scene *scene);

#endif
