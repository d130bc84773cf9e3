# The code that protoc makes of the messages, included as "proto/NAME.pb.h".
file(GLOB protos CONFIGURE_DEPENDS *.proto)
add_library(proto STATIC)
set_target_properties(proto PROPERTIES UNITY_BUILD OFF)  # Each file has the same static names.
foreach(proto ${protos})
  get_filename_component(name ${proto} NAME_WE)
  add_custom_command(OUTPUT ${name}.pb.cc ${name}.pb.h DEPENDS ${proto}
    COMMAND protobuf::protoc -I ${PROJECT_SOURCE_DIR} --cpp_out ${PROJECT_BINARY_DIR} ${proto})
  target_sources(proto PRIVATE ${name}.pb.cc)
endforeach()
target_include_directories(proto SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
target_link_libraries(proto PUBLIC protobuf::libprotobuf)
