version: v2
modules:
  - path: protos
lint:
  use:
    - STANDARD
    - COMMENTS
breaking:
  use:
    - FILE
  # The baseline has no file options, and these rules take adding one for a change. Remove them at the next release.
  except:
    - FILE_SAME_CSHARP_NAMESPACE
    - FILE_SAME_GO_PACKAGE
    - FILE_SAME_JAVA_MULTIPLE_FILES
    - FILE_SAME_JAVA_OUTER_CLASSNAME
    - FILE_SAME_JAVA_PACKAGE
    - FILE_SAME_OBJC_CLASS_PREFIX
    - FILE_SAME_SWIFT_PREFIX
