<configuration>
  <!-- Tests read the log themselves, and print it when they fail. -->
  <logger name="net.dv8tion.jda" level="WARN"/>
  <logger name="org.flywaydb" level="OFF"/>
  <root level="INFO"/>
</configuration>
