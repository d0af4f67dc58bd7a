// Stands in for Babylon.js, so that only noa's own meshing is timed.
export class Mesh {
  freezeNormals() {}
  freezeWorldMatrix() {}
  dispose() {}
}

export class VertexData {
  applyToMesh(mesh) {
    mesh.quadCount = this.indices.length / 6;
  }
}

export const Engine = Object;
export const Texture = Object;
export const MaterialPluginBase = Object;
export const RawTexture2DArray = Object;
