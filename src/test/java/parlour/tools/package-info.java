/** Tools that borrow the harness. No build runs them: name one with {@code mvn test -Dtest=NAME}. */
package parlour.tools;
