import type { WordPongSettings } from './settings';

function theme(topic: string, words: string): WordPongSettings {
  return { topic, words: words.split(/,\s+/) };
}

const programming = theme(
  'Programming',
  `algorithm, argument, array, assignment, binary, boolean, bracket, breakpoint, browser, canvas,
  character, class, comment, compiler, condition, constant, constructor, counter, cursor, database,
  debugger, element, exception, expression, float, for loop, frame rate, function, index,
  inheritance, input, instance, integer, interface, iteration, keyboard, library, memory, method,
  modulo, network, object, operator, output, parameter, pixel, pointer, program, pseudocode, queue,
  random, recursion, return, scope, semicolon, sketch, software, source code, stack, statement,
  string, syntax, terminal, variable, vector, while loop`,
);

const animals = theme(
  'Animals',
  `albatross, alligator, antelope, armadillo, badger, beaver, blue whale, buffalo, butterfly, camel,
  caterpillar, chameleon, cheetah, chimpanzee, cricket, crocodile, dolphin, dragonfly, eagle,
  elephant, falcon, ferret, flamingo, gazelle, gecko, giraffe, gorilla, guinea pig, hamster,
  hedgehog, heron, hummingbird, iguana, jaguar, jellyfish, kangaroo, koala, lemur, leopard, lizard,
  llama, lobster, meerkat, moose, narwhal, octopus, ostrich, otter, panda, parrot, pelican, penguin,
  platypus, polar bear, porcupine, rabbit, raccoon, reindeer, salmon, sea horse, squirrel, tortoise,
  toucan, walrus, woodpecker, zebra`,
);

const science = theme(
  'Science and space',
  `asteroid, astronaut, atmosphere, atom, bacteria, battery, black hole, carbon, chemistry, circuit,
  comet, constellation, crater, crystal, density, eclipse, electron, energy, enzyme, evaporation,
  experiment, fossil, friction, galaxy, gravity, habitat, helium, hydrogen, hypothesis, inertia,
  laboratory, laser, light-year, liquid, magnet, meteor, microscope, mineral, molecule, momentum,
  nebula, neutron, nitrogen, nucleus, orbit, oxygen, pendulum, photosynthesis, planet, pollen,
  pressure, prism, proton, rocket, satellite, skeleton, solar system, spectrum, telescope,
  temperature, test tube, universe, vacuum, velocity, voltage, wavelength`,
);

const food = theme(
  'Food',
  `almond, apricot, artichoke, asparagus, avocado, bagel, banana, biscuit, blueberry, broccoli,
  burrito, cabbage, carrot, cauliflower, cereal, cheese, cherry, chickpea, chocolate, cinnamon,
  coconut, crème brûlée, croissant, cucumber, dumpling, falafel, garlic, ginger, grapefruit,
  hazelnut, honey, hummus, ice cream, jalapeño, lemonade, lentil, lettuce, mango, muffin, mushroom,
  mustard, noodle, oatmeal, olive, pancake, papaya, peanut butter, pineapple, pizza, popcorn,
  porridge, potato, pretzel, pumpkin, raspberry, samosa, sandwich, shepherd's pie, spaghetti,
  spinach, stir-fry, sushi, tomato, vanilla, waffle, watermelon`,
);

const earth = theme(
  'Our planet',
  `archipelago, avalanche, beach, blizzard, boulder, breeze, canyon, cavern, cliff, climate,
  coastline, compass, continent, coral reef, current, delta, desert, drizzle, drought, dune,
  earthquake, equator, erosion, estuary, fjord, forest, geyser, glacier, grassland, hemisphere,
  horizon, hurricane, iceberg, island, jungle, lagoon, latitude, lightning, longitude, marsh, meadow,
  monsoon, mountain, north pole, oasis, ocean, peninsula, plateau, prairie, rainbow, rainforest,
  river, savanna, snowflake, summit, sunrise, swamp, thunder, tornado, tributary, tundra, valley,
  volcano, waterfall, whirlpool, wilderness`,
);

const mixed: WordPongSettings = {
  topic: 'Any theme',
  words: [programming, animals, science, food, earth].flatMap(({ words }) => words),
};

/** The built-in lists. A browser remembers the chosen one by its name here. */
export const THEMES = { mixed, programming, animals, science, food, earth };
export type ThemeName = keyof typeof THEMES;
