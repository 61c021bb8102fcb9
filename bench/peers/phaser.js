import * as Phaser from "phaser";

/** Arcade physics with two groups and one overlap, which goes through its R-tree. */
export function make({ boxes, side }) {
  return new Promise((resolve) => {
    function create() {
      const [lasers, enemies] = [0, 1].map(() =>
        this.physics.add.group({ collideWorldBounds: true, bounceX: 1, bounceY: 1 }),
      );
      const { world } = this.physics;
      const swarm = { contacts: 0 };
      world.setBounds(0, 0, side, side);
      for (const { x, y, vx, vy, laser } of boxes) {
        const zone = this.add.zone(x + 4, y + 4, 8, 8);
        (laser ? lasers : enemies).add(zone);
        zone.body.setVelocity(vx, vy);
      }
      this.physics.add.overlap(lasers, enemies, () => swarm.contacts++);
      swarm.tick = () => {
        world.update(0, 1000 / 60 + 1e-9);
        world.postUpdate();
      };
      resolve(swarm);
    }
    new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      scene: { create },
    });
  });
}
