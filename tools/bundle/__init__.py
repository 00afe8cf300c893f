"""What build.spec leaves out of the game and adds to it: icons, licences and a start-up script."""
