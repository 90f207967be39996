// The parts of java.awt that games use for their collisions.
import type { Entry } from './entry';

export const GEOMETRY: Record<string, Entry> = {
  Point: {
    has: `
      int x|y; new(); new(int*2); new(Point) = setTo; double getX|getY(); Point getLocation() = clone; Object clone()
      void setLocation|move(int*2) = init; void setLocation(double*2) = setRounded; void setLocation(Point) = setTo
      void translate(int*2); double distance|distanceSq(Point); double distance|distanceSq(double*2)
      static double distance|distanceSq(double*4)`,
  },
  Rectangle: {
    has: `
      int x|y|width|height; new(); new(int*4); new(int*2) = setSize; new(Rectangle) = setTo; new(Point) = moveTo
      double getX|getY|getWidth|getHeight|getCenterX|getCenterY|getMaxX|getMaxY()
      double getMinX() = getX; double getMinY() = getY; Point getLocation(); Rectangle getBounds() = clone; Object clone()
      void setBounds(int*4) = init; void setBounds(Rectangle) = setTo; void setRect|setFrame(double*4) = setRect
      void setLocation|setSize|translate|grow(int*2); void setLocation(Point) = moveTo; boolean isEmpty()
      boolean contains(double*2) = containsPlace; boolean contains(Point) = containsPoint
      boolean contains|intersects(Rectangle); boolean contains(double*4) = containsBox
      boolean intersects(double*4) = intersectsBox; Rectangle intersection|union(Rectangle)`,
  },
};
