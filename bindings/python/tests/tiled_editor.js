// An extension for Tiled, which makes the edits of a test as a painter would.
// Its format "jobs" reads a list of jobs from the file that it is asked to write.

/* global tiled, Qt, TextFile, MapObject, TileLayer, GroupLayer, Tile, TileMap */
/* exported toolsFor */

function toolsFor(map) {
  const layersOf = (parent) =>
    Array.from({ length: parent.layerCount }, (_, at) => parent.layerAt(at));
  const layer = (name) => layersOf(map).find((each) => each.name === name);
  const objects = () =>
    [].concat(...layersOf(map).map((each) => (each.isObjectLayer ? each.objects : [])));
  const tile = (means) =>
    [].concat(...map.tilesets.map((set) => set.tiles)).find((it) => it.property('means') === means);
  const centre = (x, y) => {
    const corner = map.tileToScreen(x, y);
    return Qt.point(corner.x + map.tileWidth / 2, corner.y + map.tileHeight / 2);
  };
  const put = (name, x, y, means, title = '') => {
    const object = new MapObject(title);
    object.tile = tile(means);
    object.size = Qt.size(32, 32);
    object.pos = centre(x, y);
    layer(name).addObject(object);
    return object;
  };
  const paint = (name, x, y, means, flags = 0) => {
    const edit = layer(name).edit();
    edit.setTile(x, y, means === null ? null : tile(means), flags);
    edit.apply();
  };

  return {
    map,
    layer,
    put,
    paint,
    Flip: {
      H: Tile.FlippedHorizontally,
      V: Tile.FlippedVertically,
      R60: Tile.FlippedAntiDiagonally,
      R120: Tile.RotatedHexagonal120,
    },
    Format: TileMap,
    erase: (name, x, y) => paint(name, x, y, null),
    named: (name) => objects().find((each) => each.name === name),
    at: (name, x, y) =>
      layer(name).objects.find(
        (it) => Math.hypot(it.x - centre(x, y).x, it.y - centre(x, y).y) < 24,
      ),
    drag: (object, x, y) => {
      object.pos = centre(x, y);
    },
    remove: (object) => object.layer.removeObject(object),
    copy: (object, x, y, title = object.name) => {
      const twin = put(object.layer.name, x, y, object.tile.property('means'), title);
      twin.setProperties(object.properties());
      return twin;
    },
    addLayer: (name) => {
      const added = new TileLayer(name);
      added.size = map.size;
      map.addLayer(added);
    },
    group: () => {
      const [outer, inner] = [new GroupLayer('outer'), new GroupLayer('inner')];
      for (const each of layersOf(map)) {
        map.removeLayer(each);
        inner.addLayer(each);
      }
      outer.addLayer(inner);
      map.addLayer(outer);
      return outer;
    },

    // Map > Resize Map, which a script has only for a map in a window.
    resize: (width, height, east = 0, south = 0) => {
      const [from, to] = [centre(0, 0), centre(east, south)];
      map.setSize(width, height);
      for (const each of layersOf(map).filter((it) => it.isTileLayer))
        each.resize(Qt.size(width, height), Qt.point(east, south));
      for (const each of objects())
        each.pos = Qt.point(each.x + to.x - from.x, each.y + to.y - from.y);
    },
  };
}

tiled.registerMapFormat('jobs', {
  name: 'Jobs',
  extension: 'jobs',
  write(_, path) {
    for (const job of JSON.parse(new TextFile(path).readAll())) {
      const map = tiled.mapFormat('tmx').read(job.from);
      const tools = toolsFor(map);
      try {
        new Function(...Object.keys(tools), job.script)(...Object.values(tools));
      } catch (error) {
        return `${job.script}: ${error}`;
      }
      tiled.mapFormat(job.to.endsWith('.tmx') ? 'tmx' : 'json').write(map, job.to);
    }
    return undefined;
  },
});
