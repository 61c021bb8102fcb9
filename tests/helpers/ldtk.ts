// The parts of a small LDtk project, whose levels are 4 by 3 cells of 16 pixels.
const value = (number, identifier, color, groupUid = 0) => ({ value: number, identifier, color, groupUid });

const LAYERS = [
  { identifier: "Things", type: "Entities" },
  { identifier: "Shade", type: "AutoLayer", tilesetDefUid: 9 },
  {
    identifier: "Ground",
    type: "IntGrid",
    intGridValues: [value(2, "ladder", "#00AA00"), value(1, "dirt", "#AA0000", 1), value(3, null, "#0000AA")],
    intGridValuesGroups: [{ uid: 1, identifier: "walls" }],
  },
  { identifier: "Fine", type: "IntGrid", gridSize: 8, intGridValues: [value(1, "water", "#0000FF")] },
  { identifier: "Paint", type: "Tiles", tilesetDefUid: 9 },
].map((def, uid) => ({ uid, gridSize: 16, tilesetDefUid: null, ...def }));

const TILESET = {
  ...{ uid: 9, identifier: "Art", relPath: "t.png", __cWid: 4, __cHei: 2, tileGridSize: 16 },
  enumTags: [{ enumValueId: "Spike", tileIds: [2] }],
  customData: [{ tileId: 2, data: "ouch" }],
};

export const project = (more) =>
  structuredClone({
    jsonVersion: "1.5.3",
    defaultGridSize: 16,
    defs: { layers: LAYERS, tilesets: [TILESET] },
    ...more,
  });

export const level = (identifier, layerInstances, more) => ({
  ...{ identifier, iid: `iid-${identifier}`, pxWid: 64, pxHei: 48, __bgColor: "#102030", layerInstances },
  ...more,
});

export function layer(name, more) {
  const { uid, type, gridSize, tilesetDefUid } = LAYERS.find(({ identifier }) => identifier === name);
  return {
    ...{ __identifier: name, __type: type, __gridSize: gridSize, __tilesetDefUid: tilesetDefUid, layerDefUid: uid },
    ...{ __opacity: 1, __pxTotalOffsetX: 0, __pxTotalOffsetY: 0, visible: true },
    ...more,
  };
}

export const laid = (x, y, t, more) => ({ px: [x, y], t, f: 0, a: 1, ...more });

export const entity = (name, more) => ({
  ...{ __identifier: name, iid: `iid-${name}`, px: [0, 0], __pivot: [0, 0], width: 10, height: 20 },
  ...more,
});

export const field = (name, type, content) => ({ __identifier: name, __type: type, __value: content });
