shackle_module(server USES nav bots replication replay NEEDS Sodium Utf8proc BUILT_WITH Boost
               HEADERS game hosted_game hosting match match_watcher overview room_loader room_settings server
                       server_log)
if(TARGET shackle_server)
  # As in http, whose Asio this has to match.
  target_compile_definitions(shackle_server PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT BOOST_ASIO_NO_DEPRECATED)
endif()
