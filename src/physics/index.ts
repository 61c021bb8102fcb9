export {
  Hinge,
  Joint,
  type JointOptions,
  type LineOptions,
  MotorJoint,
  type MotorOptions,
  Rope,
  Slider,
  Spring,
} from "./joints.js";
export { addPhysics, Physics, type PhysicsOptions } from "./physics.js";
export type { Corners } from "./polygon.js";
export { RigidBody } from "./rigid-body.js";
