export {
  Hinge,
  Joint,
  type JointOptions,
  MotorJoint,
  type MotorOptions,
  Rope,
  type RopeOptions,
  Slider,
  Spring,
} from "./joints.js";
export { addPhysics, type Physics, type PhysicsOptions } from "./physics.js";
export type { Corners } from "./polygon.js";
export { RigidBody } from "./rigid-body.js";
