export const WIDTH = 1024;
export const HEIGHT = 768;
