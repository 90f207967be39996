// Drawing, and the pictures, shapes and fonts that are drawn with.
import { type Entry, forEach, NO_3D } from './entry';

/** The ways to give a colour. An int may be a grey or a whole colour, so it has code of its own. */
const takesColour = (names: string): string =>
  forEach(
    names,
    (name) => `
  void ${name}(int) = ${name}Packed; void ${name}(int, float) = ${name}Packed
  void ${name}(float); void ${name}(float*2); void ${name}(float*3); void ${name}(float*4)`,
  );

const COLOUR = `
  ${takesColour('fill stroke background tint')}
  int color(int) = colorPacked; int color(int*2) = colorPacked
  int color(float); int color(float*2); int color(float*3); int color(float*4)
  void colorMode(int); void colorMode(int, float); void colorMode(int, float*3); void colorMode(int, float*4)
  float red|green|blue|alpha|hue|saturation|brightness(int); int lerpColor(int*2, float)
  void noFill|noStroke|noTint|clear(); void background(PImage) = backgroundPicture; void blendMode(int)`;

const VERTICES = `
  void beginShape|endShape|beginContour|endContour(); void beginShape|endShape(int)
  void vertex|curveVertex(float*2); void quadraticVertex(float*4); void bezierVertex(float*6)
  void vertex|curveVertex(float*3) = ${NO_3D}; void vertex(float*4) = ${NO_3D}; void vertex(float*5) = ${NO_3D}
  void quadraticVertex(float*6) = ${NO_3D}; void bezierVertex(float*9) = ${NO_3D}`;

const TRANSFORMS = `
  void translate|scale(float*2); void rotate|scale(float); void resetMatrix()
  void translate|scale(float*3) = ${NO_3D}; void rotate(float*4) = ${NO_3D}
  void rotateX|rotateY|rotateZ(float) = ${NO_3D}`;

const SHAPES = `
  void point(float*2); void circle|square(float*3); void line|rect|ellipse|clip(float*4); void rect(float*5)
  void rect(float*8) = roundedRect; void triangle|arc(float*6); void arc(float*6, int); void quad|bezier|curve(float*8)
  float bezierPoint|bezierTangent|curvePoint|curveTangent(float*5)
  void rectMode|ellipseMode|imageMode|shapeMode|strokeCap|strokeJoin|bezierDetail|curveDetail|smooth(int)
  void strokeWeight|shearX|shearY|curveTightness(float); void applyMatrix(float*6)
  float screenX|screenY(float*2); float screenX|screenY(float*3) = ${NO_3D}
  void push|pop|pushMatrix|popMatrix|pushStyle|popStyle|smooth|noSmooth|noClip()
  void point(float*3) = ${NO_3D}; void line(float*6) = ${NO_3D}; void bezier|curve(float*12) = ${NO_3D}
  void image(PImage, float*2); void image(PImage, float*4); void image(PImage, float*4, int*4)
  void shape(PShape); void shape(PShape, float*2); void shape(PShape, float*4)
  PShape createShape(); PShape createShape(int); PShape createShape(int, float...) = createPrimitive`;

const TEXT = `
  void text(String, float*2); void text(String, float*4); void text(String, float*3) = textAt
  ${forEach(
    '2 3',
    (count) => `
  void text(int, float*${count}) = textAt; void text(char, float*${count}) = textChar
  void text(float, float*${count}) = textFloat; void text(char[], int*2, float*${count}) = textChars`,
  )}
  void textSize|textLeading(float); void textAlign(int); void textAlign(int*2); void textMode(int) = nothing
  float textWidth(String); float textWidth(char) = charWidth; float textAscent|textDescent()
  void textFont(PFont); void textFont(PFont, float)`;

/** What the window has in common with a PImage. */
const PIXELS = `
  int width|height|pixelWidth|pixelHeight; int[] pixels; void loadPixels|updatePixels(); void updatePixels(int*4)
  int get(int*2); PImage get(int*4) = crop; PImage get|copy() = crop; void set(int*3); void set(int*2, PImage) = put
  void copy(int*8) = copyWithin; void copy(PImage, int*8) = copyFrom
  void blend(int*9) = blendWithin; void blend(PImage, int*9) = blendFrom
  void filter(int); void filter(int, float); void mask(PImage)`;

const DRAWING = [COLOUR, VERTICES, TRANSFORMS, SHAPES, TEXT].join('\n');

export const DRAWING_FUNCTIONS = `${DRAWING}\n${PIXELS}
  PGraphics g; PGraphics getGraphics(); PGraphics createGraphics(int*2); PGraphics createGraphics(int*2, String)
  PGraphics createGraphics(int*2, String*2); PGraphics beginRecord(String*2); void beginRecord(PGraphics); void endRecord() = nothing
  PImage loadImage|requestImage(String) = loadImage; PImage loadImage|requestImage(String*2) = loadImage; PImage createImage(int*3)
  PFont createFont(String, float); PFont createFont(String, float, boolean); PFont createFont(String, float, boolean, char[])
  PFont loadFont(String); void save|saveFrame(String); void saveFrame()
  void cursor|noCursor() = nothing; void cursor(int) = nothing; void cursor(PImage) = nothing; void cursor(PImage, int*2) = nothing`;

/** A PGraphics's style can be read from its fields. */
const styleFields = (type: string, names: string): string =>
  forEach(names, (name) => `${type} ${name} = style_${name}`);

export const GRAPHICS: Record<string, Entry> = {
  PImage: {
    is: 'PConstants',
    has: `${PIXELS}; int format; new(); new(int*2); new(int*3); void resize(int*2); void mask(int[])
      boolean save(String); Object clone() = crop`,
  },
  PGraphics: {
    is: 'PImage',
    has: `${DRAWING}; void beginDraw(); void endDraw|dispose|flush() = nothing; void hint(int) = nothing; void setSize(int*2)
      ${styleFields('int', 'fillColor strokeColor colorMode rectMode ellipseMode shapeMode strokeCap strokeJoin')}
      ${styleFields('float', 'textSize strokeWeight')}; ${styleFields('PFont', 'textFont')}
      boolean fill = style_hasFill; boolean stroke = style_hasStroke`,
  },
  PShape: {
    is: 'PConstants',
    has: `${VERTICES}; ${TRANSFORMS}; ${takesColour('fill stroke')}
      static int PATH = 102; static int GEOMETRY = 103; float width|height; float getWidth|getHeight()
      void noFill() = setFill; void noStroke() = setStroke; void setFill|setStroke(int); void setFill|setStroke|setVisible(boolean)
      void strokeWeight|setStrokeWeight(float) = setStrokeWeight; void strokeCap|setStrokeCap(int) = setStrokeCap
      void strokeJoin|setStrokeJoin(int) = setStrokeJoin; void enableStyle|disableStyle(); boolean isVisible()
      int getVertexCount|getChildCount(); PVector getVertex(int); PVector getVertex(int, PVector); float getVertexX|getVertexY(int)
      void setVertex(int, float*2); void setVertex(int, PVector); String getName(); void setName(String)
      void addChild(PShape); void addChild(PShape, int); void removeChild(int); PShape[] getChildren()
      PShape getChild(int); PShape getChild|findChild(String) = getChild`,
  },
  PFont: { has: 'int getSize(); String getName(); static String[] list()' },
};
