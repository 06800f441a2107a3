/** What tests are written with: the bot against the stand-in, in this process, as a jar or in a browser. */
package parlour.harness;
