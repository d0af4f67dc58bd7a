// Finds the corner that a vertex stands for, and poses it. See `records.ts`.
uniform sampler2D entityModels;
uniform sampler2D entityFrame;

vec4 tableFloats(sampler2D table, int at) { return texelFetch(table, ivec2(at & (FLOAT_TABLE_WIDTH - 1), at / FLOAT_TABLE_WIDTH), 0); }

#include "generated/entity-records"

/** How one part of an entity lies: a turn as a quaternion, and then a move. */
struct Joint {
  vec4 turn;
  vec3 pivot;
};

struct EntityCorner {
  EntityQuad quad;
  EntityLook look;
  /** The first of the entity's two placements. The second is the last frame's. */
  int placements;
  /** From 0 to 1 along each of the quad's edges. */
  vec2 share;
  vec2 uv;
};

/** A quad's first corner from the camera, and its two edges. */
struct PosedQuad {
  vec3 corner;
  vec3 right;
  vec3 up;
};

EntityCorner readEntityCorner() {
  int quadIndex = gl_VertexID >> 2;
  int slotIndex = quadIndex / QUADS_PER_SLOT;
  vec4 twoSlots = tableFloats(entityFrame, slotIndex >> 1);
  ivec2 slot = ivec2((slotIndex & 1) == 0 ? twoSlots.xy : twoSlots.zw);
  EntityQuad quad = readEntityQuad(entityModels, slot.y + (quadIndex - slotIndex * QUADS_PER_SLOT) * EntityQuadTexels);
  vec2 share = vec2(((gl_VertexID + 1) >> 1) & 1, (gl_VertexID >> 1) & 1);
  vec2 uv = quad.uv + share.x * quad.uvRight + share.y * quad.uvUp;
  return EntityCorner(quad, readEntityLook(entityFrame, slot.x), slot.x + EntityLookTexels, share, uv);
}

Joint readJoint(sampler2D table, int at) { return Joint(tableFloats(table, at), tableFloats(table, at + 1).xyz); }

/** A quaternion and its negative are the same turn, and the nearer of them is the short way round. */
Joint mixJoints(Joint from, Joint to, float share) {
  return Joint(normalize(mix(from.turn, dot(from.turn, to.turn) < 0.0 ? -to.turn : to.turn, share)), mix(from.pivot, to.pivot, share));
}

Joint jointAt(vec2 pose, int part, int poseTexels) {
  if (pose.x < 0.0) return readJoint(entityFrame, -1 - int(pose.x) + part * 2);
  int at = int(pose.x) + part * 2;
  Joint joint = readJoint(entityModels, at);
  if (pose.y > 0.0) joint = mixJoints(joint, readJoint(entityModels, at + poseTexels), pose.y);
  return joint;
}

Joint jointOf(EntityPlacement placement, float part) {
  Joint joint = jointAt(placement.pose, int(part), int(placement.poseTexels));
  if (placement.oldShare > 0.0) joint = mixJoints(joint, jointAt(placement.oldPose, int(part), int(placement.poseTexels)), placement.oldShare);
  return joint;
}

vec3 turnedBy(vec4 turn, vec3 vector) { return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector); }

/** `age` is 0 for this frame and 1 for the last. */
PosedQuad poseQuad(EntityCorner corner, int age) {
  EntityPlacement placement = readEntityPlacement(entityFrame, corner.placements + age * EntityPlacementTexels);
  EntityQuad quad = corner.quad;
  Joint joint = jointOf(placement, quad.part);
  if (quad.head >= 0.0 && placement.headTurn.w < 1.0) {
    vec3 neck = jointOf(placement, quad.head).pivot;
    vec4 turn = placement.headTurn;
    joint = Joint(vec4(turn.w * joint.turn.xyz + joint.turn.w * turn.xyz + cross(turn.xyz, joint.turn.xyz), turn.w * joint.turn.w - dot(turn.xyz, joint.turn.xyz)), neck + turnedBy(turn, joint.pivot - neck));
  }
  vec2 heading = placement.heading * placement.scale;
  mat3 toWorld = mat3(heading.x, 0.0, heading.y, 0.0, placement.scale, 0.0, -heading.y, 0.0, heading.x);
  return PosedQuad(placement.position + toWorld * (joint.pivot + turnedBy(joint.turn, quad.corner)), toWorld * turnedBy(joint.turn, quad.right), toWorld * turnedBy(joint.turn, quad.up));
}

vec3 placeOnQuad(PosedQuad posed, vec2 share) { return posed.corner + share.x * posed.right + share.y * posed.up; }

/** Zero for a quad of no size. */
vec3 normalOfQuad(PosedQuad posed) {
  vec3 normal = cross(posed.right, posed.up);
  return normal / max(length(normal), 1e-18);
}
