// Tables 1 and 2 of Schoch, Xu and Ji (NeurIPS 2022), in the order of METHODS.
export const METHODS = ["cs", "tmc", "beta", "loo"];

export type Figures = Record<string, Record<string, number[]>>;

/** By task, then classifier, then set. */
export const PUBLISHED: Record<string, Figures> = {
  removal: {
    logistic: {
      cifar10: [0.119, 0.108, 0.062, 0.059],
      covertype: [0.293, 0.25, 0.112, 0.183],
      cpu: [0.036, 0.022, 0.029, 0.04],
      diabetes: [0.114, 0.059, 0.038, 0.062],
      fmnist: [0.091, 0.082, 0.038, 0.062],
      mnist2: [0.014, 0.007, 0.01, 0.008],
      mnist10: [0.128, 0.117, 0.064, 0.05],
      phoneme: [0.154, 0.009, 0.061, 0.072],
    },
    svm: {
      cifar10: [0.114, 0.098, 0.069, 0.089],
      covertype: [0.193, 0.214, 0.175, 0.193],
      cpu: [0.028, 0.027, 0.021, 0.004],
      diabetes: [0.106, 0.037, 0.022, -0.002],
      fmnist: [0.077, 0.048, 0.032, 0.028],
      mnist2: [0.007, 0.007, 0.006, 0.007],
      mnist10: [0.203, 0.247, 0.093, 0.1],
      phoneme: [0.051, 0.035, 0.035, 0.03],
    },
  },
  noise: {
    logistic: {
      cifar10: [0.45, 0.429, 0.424, 0.275],
      covertype: [0.706, 0.766, 0.653, 0.179],
      cpu: [0.785, 0.779, 0.654, 0.207],
      diabetes: [0.441, 0.355, 0.435, 0.194],
      fmnist: [0.57, 0.554, 0.552, 0.34],
      mnist2: [0.831, 0.815, 0.806, 0.28],
      mnist10: [0.877, 0.933, 0.845, 0.371],
      phoneme: [0.575, 0.535, 0.416, 0.222],
    },
    svm: {
      cifar10: [0.387, 0.317, 0.321, 0.272],
      covertype: [0.712, 0.618, 0.6, 0.196],
      cpu: [0.808, 0.671, 0.516, 0.189],
      diabetes: [0.412, 0.362, 0.4, 0.21],
      fmnist: [0.512, 0.382, 0.412, 0.239],
      mnist2: [0.837, 0.663, 0.611, 0.3],
      mnist10: [0.674, 0.747, 0.51, 0.254],
      phoneme: [0.579, 0.555, 0.496, 0.255],
    },
  },
};
